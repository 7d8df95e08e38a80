"""Running a reader's function, so that nothing but what it is given can sway it."""
