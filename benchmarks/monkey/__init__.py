"""Random input at the real window, looking for errors and dead ends. A seed always gives the same run."""
