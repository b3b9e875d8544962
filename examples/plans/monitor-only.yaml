# Counts and reports, and never refuses: for learning what limits to set.
default_plan: standard
plans:
  standard:
    policies:
      minute: { scope: key, limit: 60, window: 60, mode: monitor }
      daily: { scope: workspace, limit: 10000, window: 86400, mode: monitor }
