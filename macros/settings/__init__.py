"""What a site's mkdocs.yml may say, and where its files may be."""
