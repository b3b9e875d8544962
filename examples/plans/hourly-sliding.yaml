# 1,000 in any trailing hour for each key. Each slot comes free an hour after it was used.
default_plan: standard
plans:
  standard:
    policies:
      hourly: { scope: key, limit: 1000, window: 3600 }
