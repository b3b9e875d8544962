# The tools that test the SDK, on the oldest Python that it supports, and the mail server that the other tests send to.
channels: [conda-forge]
dependencies: [python=3.10, httpx, pytest, mypy, ruff, hatchling, mailpit]
