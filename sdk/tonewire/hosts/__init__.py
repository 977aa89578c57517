"""The places a project can live, behind one exchange: the offline host, Bitwig and Live."""
