@echo off
rem Installs what is missing, then plays. Options go to the game.
"%~dp0install\run.cmd" play %*
