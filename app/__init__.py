"""The Python that runs in the page. Only `app.browser` touches the DOM."""
