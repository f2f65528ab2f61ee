"""The pasted blocks, as real wikis render them: `make test-wikis`."""
