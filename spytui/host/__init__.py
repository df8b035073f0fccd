"""What lies behind both front ends: the way to a table, on this machine or on a server."""
