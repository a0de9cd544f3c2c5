"""From step 22 on, no file may have over 10 kB."""

import resource

from training import train

train(22)
resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))
print(train(40))
