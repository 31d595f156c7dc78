@echo off
rem Starts logit. JAVA_HOME chooses the JDK, and JAVA_OPTS overrides any option below.
setlocal

set "LOGIT_JAVA=java.exe"
if defined JAVA_HOME set "LOGIT_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if defined JAVA_HOME (if not exist "%LOGIT_JAVA%" goto noJava) else (where /q java.exe || goto noJava)

set "LOGIT_COLLECTOR=-XX:+UseParallelGC"
set | findstr /r /c:"^J[A-Z_]*OPT.*-XX:+Use[A-Za-z0-9]*GC" >nul && set "LOGIT_COLLECTOR="

rem logit writes UTF-8, so the console shows that until it ends. chcp would swallow piped input without "<nul".
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "LOGIT_CODE_PAGE=%%p"
chcp 65001 <nul >nul

"%LOGIT_JAVA%" -Xlog:disable -Xlog:all=error:stderr -XX:-UsePerfData -XX:MaxRAMPercentage=75 %LOGIT_COLLECTOR% ^
    -Djdk.console=java.base %JAVA_OPTS% -jar "%~dp0..\lib\logit.jar" %*
set "LOGIT_STATUS=%ERRORLEVEL%"

chcp %LOGIT_CODE_PAGE% <nul >nul
exit /b %LOGIT_STATUS%

:noJava
echo Error: logit needs Java 17 or newer. Install it, or set JAVA_HOME to where it is. 1>&2
exit /b 1
