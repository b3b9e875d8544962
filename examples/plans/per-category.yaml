# Limits a minute, by plan and by category of endpoint. The free plan has no API access.
# No plan is self-serve: the operator sets them, as from a billing system.
default_plan: free
plans:
  free:
    policies:
      leads: { scope: key, limit: 0, window: 60, categories: [leads] }
      subscribers: { scope: key, limit: 0, window: 60, categories: [subscribers] }
      log-view: { scope: key, limit: 0, window: 60, categories: [log-view] }
  basic:
    policies:
      leads: { scope: key, limit: 60, window: 60, categories: [leads] }
      subscribers: { scope: key, limit: 30, window: 60, categories: [subscribers] }
      log-view: { scope: key, limit: 100, window: 60, categories: [log-view] }
  business:
    policies:
      leads: { scope: key, limit: 600, window: 60, categories: [leads] }
      subscribers: { scope: key, limit: 120, window: 60, categories: [subscribers] }
      log-view: { scope: key, limit: 400, window: 60, categories: [log-view] }
