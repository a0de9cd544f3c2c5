"""Touching any other of the stand-in devices is an error."""

from training import train

from support.stand_in_devices import StandInDevices

StandInDevices(count=3, in_use=[1]).install()
print(train(10))
