"""What Tonewire keeps on this computer: its store and the files it publishes."""
