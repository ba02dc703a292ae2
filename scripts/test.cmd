@echo off
rem Installs what is missing, then runs every check. With arguments, runs only pytest on them.
"%~dp0install\run.cmd" test %*
