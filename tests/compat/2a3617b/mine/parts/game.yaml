title: Parts
