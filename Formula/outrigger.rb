# This checkout is its own tap. See docs/other-systems.md.
class Outrigger < Formula
  desc "Run GPU jobs on Slurm clusters, and find out why they fail"
  license "GPL-3.0-or-later"
  head "file://#{File.expand_path("..", __dir__)}", using: :git, branch: "main"

  depends_on "cmake" => :build
  depends_on "extra-cmake-modules" => :build
  depends_on "ninja" => :build
  depends_on "pkgconf" => :build
  depends_on "libarchive"
  depends_on "libssh2"
  depends_on "libvterm"
  depends_on macos: :ventura
  depends_on "openssl@3"
  depends_on "qcoro6"
  depends_on "qt"
  depends_on "qtkeychain"
  depends_on "tomlplusplus"

  resource "dtl" do
    url "https://github.com/cubicdaiya/dtl.git", tag: "v1.21"
  end

  resource "syntax-highlighting" do
    url "https://invent.kde.org/frameworks/syntax-highlighting.git", tag: "v6.13.0"
  end

  def install
    extra = buildpath/"extra"
    notices = extra/"share/outrigger-notices"
    resource("dtl").stage do
      (extra/"include").install "dtl"
      notices.install "COPYING" => "dtl"
    end
    resource("syntax-highlighting").stage do
      system "cmake", "-B", "build", "-DBUILD_SHARED_LIBS=OFF", "-DQRC_SYNTAX=ON", "-DKF_SKIP_PO_PROCESSING=ON",
             "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6Quick=ON", *std_cmake_args(install_prefix: extra)
      system "cmake", "--build", "build", "--target", "install"
      notices.install "LICENSES" => "ksyntaxhighlighting"
    end
    system "cmake", "-B", "build", "-G", "Ninja", "-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_PREFIX_PATH=#{extra}",
           "-DCMAKE_CXX_FLAGS=-isystem #{extra}/include", "-DOUTRIGGER_NOTICES=#{notices}", *std_cmake_args
    system "cmake", "--build", "build", "--target", "install"
    bin.install_symlink prefix/"Outrigger.app/Contents/MacOS/outrigger-cli"
  end

  test do
    (testpath/"job.sh").write "#!/bin/bash\n#SBATCH -time=10\ntrue\n"
    assert_match "two dashes", shell_output("#{bin}/outrigger-cli --data-dir #{testpath} lint job.sh", 1)
  end
end
