badge-secret = secret
