# The free plan is tiny, so that a visitor runs into it within a minute. The prices are the stand-in's.
default_plan: free
plans:
  free:
    self_serve: true
    max_keys: 3
    max_leads: 10
    max_subscribers: 10
    max_members: 2
    max_mails: 20
    policies:
      monthly: { scope: workspace, limit: 100, window: month }
  pro:
    stripe_price: price_pro
    max_keys: 10
    max_leads: 5000
    max_subscribers: 5000
    max_members: 10
    max_mails: 10000
    policies:
      monthly: { scope: workspace, limit: 50000, window: month }
      hourly: { scope: key, limit: 1000, window: 3600, categories: [leads] }
      subscribers: { scope: key, limit: 30, window: 60, categories: [subscribers] }
      log-view: { scope: key, limit: 100, window: 60, categories: [log-view] }
  scale:
    stripe_price: price_scale
    max_keys: 50
    max_leads: 100000
    max_subscribers: 100000
    max_mails: 200000
    policies:
      monthly: { scope: workspace, limit: 1000000, window: month }
      hourly: { scope: key, limit: 20000, window: 3600, categories: [leads] }
      subscribers: { scope: key, limit: 120, window: 60, categories: [subscribers] }
      log-view: { scope: key, limit: 400, window: 60, categories: [log-view] }
  enterprise:
    policies:
      hourly: { scope: key, limit: 100000, window: 3600, categories: [leads] }
