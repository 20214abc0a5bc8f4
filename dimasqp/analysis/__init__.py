"""The whole job, from reviews to a report: read each text once, file the opinions, and count them."""
