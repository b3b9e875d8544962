# The tools that test the SDK, on the oldest Python that it supports.
channels: [conda-forge]
dependencies: [python=3.10, httpx, pytest, mypy, ruff, hatchling]
