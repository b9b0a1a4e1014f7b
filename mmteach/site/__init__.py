"""The browser edition: a static JupyterLite site that asks for nothing outside itself."""
