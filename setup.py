"""Package layout. The metadata is in pyproject.toml."""

from pathlib import Path

from setuptools import find_packages, setup
from setuptools.command.install_scripts import install_scripts


class InstallBesideThePackage(install_scripts):
    """The only "script" is a `.pth` file. No other setting puts one into editable installs too."""

    def run(self):
        self.install_dir = str(Path(self.install_dir).with_name("purelib"))  # in the wheel's .data
        super().run()


setup(
    # samples/ ships inside the package so that `modtime demo` works without a checkout.
    packages=[*find_packages(include=["tb_modtime", "tb_modtime.*"]), "tb_modtime.samples"],
    package_dir={"tb_modtime": "tb_modtime", "tb_modtime.samples": "samples"},
    package_data={"tb_modtime": ["py.typed", "static/*", "launch/startup/*.py"]},
    scripts=["tb_modtime/launch/startup/tb_modtime.pth"],
    cmdclass={"install_scripts": InstallBesideThePackage},
)
