format: 1
file: tents.csv
columns: {title: title}
noun: tent
flags: {pet_hazard: 0}
