# Replaces PYTHONPATH, as many do, and starts more than the program that trains.
export PYTHONPATH=.
python -c 'import torch; print("before")'
python "$(dirname "$0")/training.py"
python -c 'print("after")'
yes | head -1
exit 4
