"""Infiltration's pictures. They load neither the rules nor a widget."""
