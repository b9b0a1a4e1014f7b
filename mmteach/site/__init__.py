"""The browser edition: a static site with a page for each lesson, and JupyterLite behind it.

`host` and `session` run in the pupil's browser, with the scripts in web/. The rest builds and
serves the site.
"""
