<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-redcode">
    <comment>Core War warrior</comment>
    <sub-class-of type="text/plain"/>
    <icon name="@ID@"/>
    <glob pattern="*.red"/>
    <magic><match type="string" offset="0" value=";redcode"/></magic>
  </mime-type>
</mime-info>
