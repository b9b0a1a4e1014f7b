"""Worksheets and their keys as PDF files. Python finds every word; typst sets the pages."""
