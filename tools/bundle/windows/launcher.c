/* Paravent.exe: Python with no console, under the name and icon that the firewall and the task manager show. */

#include <Python.h>
#include <windows.h>

int WINAPI wWinMain(HINSTANCE instance, HINSTANCE previous, PWSTR line, int show)
{
    wchar_t *start[] = {__wargv[0], L"-m", L"start"};

    /* With arguments it is any Python, which is how `multiprocessing` starts a worker. */
    return __argc > 1 ? Py_Main(__argc, __wargv) : Py_Main(ARRAYSIZE(start), start);
}
