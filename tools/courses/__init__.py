"""Chooses the deals of the Tour's courses. docs/courses.md says how."""
