not-json = This address takes JSON, with the header “Content-Type: application/json”.
