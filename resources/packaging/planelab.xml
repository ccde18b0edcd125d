<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-planelab-scene">
    <comment>Planelab scene</comment>
    <comment xml:lang="zh_CN">Planelab 场景</comment>
    <sub-class-of type="application/json"/>
    <icon name="planelab"/>
    <glob pattern="*.planelab"/>
  </mime-type>
  <mime-type type="application/x-planelab-lesson">
    <comment>Planelab lesson</comment>
    <comment xml:lang="zh_CN">Planelab 课程</comment>
    <sub-class-of type="application/json"/>
    <icon name="planelab"/>
    <glob pattern="*.planelesson"/>
  </mime-type>
</mime-info>
