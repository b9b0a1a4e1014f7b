"""For teachers: lesson copies, worksheets, homework and the browser edition."""
