# Classes, LMS formats, reports, releases and the site.
