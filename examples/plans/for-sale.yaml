# A free plan with caps, two to buy through Stripe, and one that only the operator grants.
# Put the ids of your own prices in place of these two.
# The names are those of the default plans, so it also fits a server that began with them.
default_plan: starter
past_due_grace_days: 3
plans:
  starter:
    self_serve: true
    max_keys: 3
    max_leads: 5000
    max_subscribers: 1000
    max_members: 2
    max_mails: 2000
    block: &block { after: 5000, within: 60, for: 60 }
    policies:
      monthly: { scope: workspace, limit: 50000, window: month }
      burst: { scope: workspace, limit: 25, window: 1 }
  pro:
    stripe_price: price_pro
    max_keys: 10
    max_leads: 100000
    max_subscribers: 25000
    max_members: 10
    max_mails: 50000
    block: *block
    policies:
      monthly: { scope: workspace, limit: 1000000, window: month }
      burst: { scope: workspace, limit: 100, window: 1 }
  scale:
    stripe_price: price_scale
    max_keys: 50
    max_leads: 1000000
    max_subscribers: 250000
    max_mails: 500000
    block: *block
    policies:
      monthly: { scope: workspace, limit: 10000000, window: month }
      burst: { scope: workspace, limit: 500, window: 1 }
  enterprise:
    policies:
      burst: { scope: workspace, limit: 1000, window: 1 }
