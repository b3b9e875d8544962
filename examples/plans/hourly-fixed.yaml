# 1,000 an hour for each key, across all endpoints. The hour opens at a key's first request and resets whole.
default_plan: standard
plans:
  standard:
    policies:
      hourly: { scope: key, limit: 1000, window: 3600, algorithm: fixed }
