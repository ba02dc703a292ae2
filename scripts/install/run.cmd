@echo off
rem Finds a Python that is new enough, and gives it the script beside this one.
rem Every dependency has a Windows wheel for 3.11 to 3.13, so those come first.
setlocal
set "found="
for %%P in ("py -3.13" "py -3.12" "py -3.11" "python" "py -3") do if not defined found (
    %%~P -S -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>nul && set "found=%%~P"
)
if not defined found (
    >&2 echo VoiceHang needs Python 3.11 or later. Run: winget install Python.Python.3.13
    exit /b 1
)
%found% "%~dp0launch.py" %*
exit /b %errorlevel%
