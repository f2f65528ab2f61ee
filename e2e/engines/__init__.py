"""WebKit and Firefox, which Playwright cannot drive as a system installs them."""
