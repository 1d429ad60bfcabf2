# As in the image of SeaweedFS's makers, the program is /usr/bin/weed, and the user is root.
FROM localhost/stand-in/base
COPY weed /usr/bin/
