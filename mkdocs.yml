site_name: Veneer
