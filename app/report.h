#pragma once

#include "app/source.h"

#include <QJsonObject>

namespace planelab {

/// How the points were read: what `inspect` gives, and `train` begins with.
QJsonObject describeSource(const Source& source);

/// As JSON with --json, and otherwise as tables for people.
void printReport(const Call& call, const QJsonObject& report);

QCommandLineOption jsonFlag();

} // namespace planelab
