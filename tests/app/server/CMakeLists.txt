courselab_test_folder(app/server courselab_server httplib::httplib)
