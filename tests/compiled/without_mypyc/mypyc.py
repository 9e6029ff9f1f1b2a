raise ModuleNotFoundError("no mypyc here")
