"""`hard`'s evaluation: the public table, the next offer and the hands, with fitted weights."""
