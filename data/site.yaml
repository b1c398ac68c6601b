# The version of the data format, and the site's permanent id.
# Saved sheets are kept under the id: change it, and players no longer see theirs.
version: 1
id: veneer
