@"%~dp0paravent-program\python.exe" -m paravent %*
