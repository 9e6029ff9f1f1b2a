not-json = Cette adresse attend du JSON, avec l'en-tête « Content-Type: application/json ».
