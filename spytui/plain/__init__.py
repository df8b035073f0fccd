"""Line mode: the games in sentences and numbered choices. It never loads Textual."""
