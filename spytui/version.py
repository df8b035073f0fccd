"""Apart from the package's own module, which imports the API and so everything else."""

__version__ = "0.2.0"
