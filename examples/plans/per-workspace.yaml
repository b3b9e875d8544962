# 100 a second for a whole workspace, however many keys it has, and 25 in its sandbox.
default_plan: standard
plans:
  standard:
    policies:
      workspace: { scope: workspace, limit: 100, sandbox_limit: 25, window: 1 }
