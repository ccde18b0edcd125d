#pragma once

#include <QString>

namespace planelab {

class Workspace;

/// Something with files of its own that can stand in front of the user's scene, as a lesson does.
/// While it is there, Open and Save are about it.
class Foreground {
public:
    virtual ~Foreground() = default;

    /// Null while the user's own scene is on the screen.
    virtual Workspace* workspaceInFront() = 0;

    /// True if the file is of its kind, and is being opened.
    virtual bool takeFile(const QString& path) = 0;

    virtual void saveFile(bool alwaysAsk) = 0;
};

} // namespace planelab
