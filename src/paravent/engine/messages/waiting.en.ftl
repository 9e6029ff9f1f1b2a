terms-changed = What was proposed has changed since.
requested-against = Opposed check: { $check }, against { $rival }
